// Plays a game on the JVM, through four functions of the C library. It needs JNA and Gson:
//
//     java -cp jna.jar:gson.jar -Djna.library.path=PREFIX/lib Play.java

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.List;
import java.util.Map;

public class Play {
    public static void main(String[] arguments) {
        try (Session sudoku = new Session()) {
            JsonObject deal =
                    sudoku.call("deal", null, Map.of("level", "hard", "seed", 7)).getAsJsonObject();
            JsonElement game = sudoku.call("game.new", null, Map.of("puzzle", deal.get("puzzle")));

            try {
                var move = Map.of("type", "pen", "cell", List.of(9, 9), "digit", 1);
                sudoku.call("game.play", game, Map.of("move", move, "now", 0));
            } catch (CallException error) {
                System.out.println("Refused: " + error.kind + ", in " + error.field);
            }

            // A save can go on in any language, and here does so in a second game.
            JsonElement save = sudoku.call("game.save", game, Map.of("now", 0));
            sudoku.call("free", null, Map.of("object", game));
            game = sudoku.call("game.load", null, Map.of("save", save, "now", 0));

            JsonObject view;
            long now = 0;
            do {
                now += 1000;
                JsonObject hint = sudoku.call("game.hint", game, Map.of()).getAsJsonObject();
                var move = Map.of("type", "pen", "cell", hint.get("cell"), "digit", hint.get("digit"));
                sudoku.call("game.play", game, Map.of("move", move, "now", now));
                view = sudoku.call("game.view", game, Map.of("now", now)).getAsJsonObject();
            } while (view.get("status").getAsString().equals("playing"));

            System.out.println(view.get("status").getAsString() + " in " + view.get("elapsed_ms") + " ms");
            System.out.println(sudoku.call("game.solution", game, Map.of()).getAsString());
        }
    }
}

/** The whole binding: every call of the engine goes through {@link #call}. */
class Session implements AutoCloseable {
    interface Sudoku extends Library {
        int sudoku_session_new(PointerByReference session);

        // JNA has no size_t. A pointer is as wide, and null is 0.
        int sudoku_session_call(
                Pointer session, String request, byte[] bytes, Pointer length, PointerByReference answer);

        void sudoku_answer_free(Pointer answer);

        void sudoku_session_free(Pointer session);
    }

    private record Request(String call, JsonElement on, Map<String, ?> with) {}

    private static final Sudoku C =
            Native.load("sudoku", Sudoku.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

    private final Pointer session;

    Session() {
        var made = new PointerByReference();
        check(C.sudoku_session_new(made));
        session = made.getValue();
    }

    /** What the call gives. {@code on} is an object's number, a puzzle, or null. */
    JsonElement call(String name, JsonElement on, Map<String, ?> with) {
        var answer = new PointerByReference();
        String request = new Gson().toJson(new Request(name, on, with));
        check(C.sudoku_session_call(session, request, null, null, answer));
        // The JSON is the first field of a SudokuAnswer.
        String json = answer.getValue().getPointer(0).getString(0, "UTF-8");
        C.sudoku_answer_free(answer.getValue());
        JsonObject reply = JsonParser.parseString(json).getAsJsonObject();
        if (reply.has("error")) throw new CallException(reply.getAsJsonObject("error"));
        return reply.get("gives");
    }

    private static void check(int status) {
        if (status != 0) throw new IllegalStateException("the sudoku library gave status " + status);
    }

    @Override
    public void close() {
        C.sudoku_session_free(session);
    }
}

class CallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final String kind;
    final String field;

    CallException(JsonObject error) {
        super(error.get("message").getAsString());
        kind = error.get("kind").getAsString();
        field = error.get("field").isJsonNull() ? null : error.get("field").getAsString();
    }
}
