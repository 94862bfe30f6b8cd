// A Botcade bot. Write Bot::move; the rest of this file reads and writes the lines of JSON.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// A JSON value: view["me"]["head"]["x"].number, or view["apples"].items[0].
struct Json {
    enum Kind { Null, Boolean, Number, String, List, Object } kind = Null;
    double number = 0;              // A boolean is 1 or 0.
    std::string text;
    std::vector<Json> items;        // A list's items, or an object's values.
    std::vector<std::string> keys;  // An object's keys.

    Json() = default;
    Json(double number) : kind(Number), number(number) {}
    Json(int number) : Json(double(number)) {}
    Json(std::string text) : kind(String), text(std::move(text)) {}
    Json(const char* text) : Json(std::string(text)) {}

    // Makes an object, such as Json::object({{"row", 1}, {"column", 2}}).
    static Json object(std::vector<std::pair<std::string, Json>> fields);
    static Json parse(const char*& next);
    std::string write() const;

    // The field called key. It is null if there is none.
    const Json& operator[](std::string_view key) const {
        static const Json missing;
        auto found = std::find(keys.begin(), keys.end(), key);
        return found == keys.end() ? missing : items[found - keys.begin()];
    }
};

// Each game gets a new Bot, so its fields are your memory for that game.
struct Bot {
    Json params;
    int seat = 0;
    std::mt19937 random;

    // MOVE
};

int main() {
    // Only answers may go to stdout, so std::cout is sent to stderr, which is the bot's log.
    std::ios::sync_with_stdio(false);
    std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf()));
    Bot bot;
    for (std::string line; std::getline(std::cin, line);) {
        const char* next = line.c_str();
        const Json message = Json::parse(next);
        if (message["type"].text == "start") {
            bot = Bot();
            bot.params = message["params"];
            bot.seat = message["seat"].number;
            // A game that starts alike then goes alike, which `bot ask` relies on.
            bot.random.seed(std::hash<std::string>()(message["view"].write()));
            answers << "ready" << std::endl;
        } else if (message["type"].text == "move") {
            answers << bot.move(message["view"], message["actions"].items).write() << std::endl;
        }
        // "end" brings the result, and takes no answer.
    }
}

Json Json::object(std::vector<std::pair<std::string, Json>> fields) {
    Json json;
    json.kind = Object;
    for (auto& [key, value] : fields) {
        json.keys.push_back(key);
        json.items.push_back(value);
    }
    return json;
}

// Reads the value at next, and moves next past it. Botcade writes no spaces between tokens.
Json Json::parse(const char*& next) {
    Json json;
    if (*next == '[' || *next == '{') {
        json.kind = *next++ == '[' ? List : Object;
        while (*next != ']' && *next != '}') {
            if (json.kind == Object) {
                json.keys.push_back(parse(next).text);
                next++;
            }
            json.items.push_back(parse(next));
            if (*next == ',') next++;
        }
        next++;
    } else if (*next == '"') {
        // The text keeps its escapes, such as \n, so that it can be written back as it is.
        const char* first = ++next;
        for (; *next != '"'; next++) next += *next == '\\';
        json = std::string(first, next++);
    } else if (*next == 'n' || *next == 't' || *next == 'f') {
        json.kind = *next == 'n' ? Null : Boolean;
        json.number = *next == 't';
        next += *next == 'f' ? 5 : 4;
    } else {
        char* end;
        json = std::strtod(next, &end);
        next = end;
    }
    return json;
}

std::string Json::write() const {
    if (kind == Null) return "null";
    if (kind == Boolean) return number ? "true" : "false";
    if (kind == String) return '"' + text + '"';
    if (kind == Number) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.17g", number);
        return digits;
    }
    std::string inner;
    for (size_t i = 0; i < items.size(); i++) {
        inner += (i > 0 ? "," : "") + (kind == Object ? '"' + keys[i] + "\":" : "") + items[i].write();
    }
    return kind == Object ? '{' + inner + '}' : '[' + inner + ']';
}
