/** What the server puts at the top of the service worker. */
declare const RELEASE: { readonly version: string; readonly files: readonly string[] };
