// A Botcade bot. Write move(); the rest of this file reads and writes the lines of JSON.
import java.io.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class Bot {
    // Each game gets a new Bot, so its fields are your memory for that game.
    final Json params;
    final int seat;
    final Random random;

    Bot(Json start) {
        params = start.get("params");
        seat = start.get("seat").asInt();
        // A game that starts alike then goes alike, which `bot ask` relies on.
        random = new Random(Json.write(start.get("view")).hashCode());
    }

    // MOVE

    public static void main(String[] args) throws IOException {
        // Only answers may go to stdout, so System.out is sent to stderr, which is the bot's log.
        PrintStream answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        System.setOut(System.err);
        var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Bot bot = null;
        for (String line; (line = lines.readLine()) != null;) {
            Json message = Json.parse(line);
            String type = message.get("type").asString();
            if (type.equals("start")) {
                bot = new Bot(message);
                answers.println("ready");
            } else if (type.equals("move")) {
                Object action = bot.move(message.get("view"), message.get("actions").asList());
                answers.println(Json.write(action));
            }
            // "end" brings the result, and takes no answer.
        }
    }
}

/** A JSON value: view.get("me").get("head").get("x").asInt(), or view.get("apples").get(0). */
record Json(Object value) {
    /** The field called key. It is null if there is none. */
    Json get(String key) { return asMap().getOrDefault(key, new Json(null)); }
    Json get(int index) { return asList().get(index); }
    boolean isNull() { return value == null; }
    int asInt() { return ((Number) value).intValue(); }
    double asDouble() { return ((Number) value).doubleValue(); }
    boolean asBoolean() { return (Boolean) value; }
    String asString() { return (String) value; }
    @SuppressWarnings("unchecked")
    List<Json> asList() { return isNull() ? List.of() : (List<Json>) value; }
    @SuppressWarnings("unchecked")
    Map<String, Json> asMap() { return (Map<String, Json>) value; }
    @Override
    public String toString() { return write(this); }

    /** Writes a Json, a String, a number, a boolean, null, or a List or Map of those. */
    static String write(Object value) {
        if (value instanceof Json json) return write(json.value);
        if (value instanceof List<?> list) {
            return list.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream().map(field -> write(field.getKey()) + ":" + write(field.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        }
        if (!(value instanceof String text)) return String.valueOf(value);
        return text.chars()
            .mapToObj(c -> c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : "" + (char) c)
            .collect(Collectors.joining("", "\"", "\""));
    }

    /** Matches a string, a bracket, or a word such as a number. Commas and colons are passed over. */
    private static final Pattern TOKEN =
        Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[\\w.+-]+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(....)|(.))");

    static Json parse(String line) {
        return read(TOKEN.matcher(line));
    }

    /** The next value, or null at the bracket that closes a list or an object. */
    private static Json read(Matcher tokens) {
        tokens.find();
        String token = tokens.group();
        return switch (token.charAt(0)) {
            case ']', '}' -> null;
            case '[' -> {
                List<Json> items = new ArrayList<>();
                for (Json item; (item = read(tokens)) != null;) items.add(item);
                yield new Json(items);
            }
            case '{' -> {
                Map<String, Json> fields = new LinkedHashMap<>();
                for (Json key; (key = read(tokens)) != null;) fields.put(key.asString(), read(tokens));
                yield new Json(fields);
            }
            case '"' -> new Json(unescape(token.substring(1, token.length() - 1)));
            case 'n' -> new Json(null);
            case 't', 'f' -> new Json(token.equals("true"));
            default -> new Json(new BigDecimal(token));
        };
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(
            escape.group(1) == null
                ? escape.group().translateEscapes()
                : Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
