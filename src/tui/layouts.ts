/** Maps the keys of non-Latin keyboards to QWERTY, so that WASD is in the same place on all. */

const QWERTY = "1234567890 qwertyuiop asdfghjkl zxcvbnm";

/** What each key of `QWERTY` types. An underscore is a key that types two characters. */
const LAYOUTS = {
  russian: "1234567890 йцукенгшщз фывапролд ячсмить",
  ukrainian: "1234567890 йцукенгшщз фівапролд ячсмить",
  greek: "1234567890 ;ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  hebrew: "1234567890 /'קראטוןםפ שדגכעיחלך זסבהנמצ",
  arabic: "١٢٣٤٥٦٧٨٩٠ ضصثقفغعهخح شسيبلاتنم ئءؤر_ىة",
  korean: "1234567890 ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
  thai: "ๅ/-ภถ\u0e38\u0e36คตจ ๆไำพะ\u0e31\u0e35รนย ฟหกดเ\u0e49\u0e48าส ผปแอ\u0e34\u0e37ท",
};

function layoutOf(character: string): string | undefined {
  if (character.length !== 1 || character <= "~") return undefined;
  return Object.values(LAYOUTS).find((layout) => layout.includes(character));
}

/** Returns the Latin letter or digit on the key that types `character`, or else `character`. */
export function latinKey(character: string): string {
  return QWERTY[layoutOf(character)?.indexOf(character) ?? -1] ?? character;
}

/**
 * Some layouts have an ASCII sign on a letter's key: Hebrew has ' on W. It stands for that key
 * only while the last letter typed was of that layout.
 */
export class LayoutTracker {
  #layout: string | undefined;

  /** Notes `key`, and returns the Latin letter or digit that it stands for, if it is such a sign. */
  placeOf(key: string): string | undefined {
    if (/^\p{L}$/u.test(key)) this.#layout = layoutOf(key.toLowerCase());
    return /^[;/'-]$/.test(key) ? QWERTY[this.#layout?.indexOf(key) ?? -1] : undefined;
  }
}
