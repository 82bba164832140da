import { panel } from "./dialog.js";
import { html, toast } from "./dom.js";
import { say } from "./words.js";

/** Copies a link. A page that is not on https cannot, and shows it to be copied. @param {string} link */
export async function share(link) {
  try {
    await navigator.clipboard.writeText(link);
    toast(say.linkCopied);
  } catch {
    const field = html("input", {
      readonly: "",
      autofocus: "",
      value: link,
      "aria-label": say.link,
    });
    panel(say.copyThisLink, field);
    field.select();
  }
}
