// Six bytes as seven ASCII characters, which makes the page an eighth smaller than base64 would. Left out are those
// that a browser or an editor changes (NUL, tab, line ends, form feed, Ctrl-Z), the < that could end a script, and the
// \ $ & [ that a course platform's filters act on.
const unsafe = "\0\t\n\f\r\x1a<\\$&[";

const codes = Uint8Array.from({ length: 128 }, (_, code) => code).filter(
  (code) => !unsafe.includes(String.fromCharCode(code)),
);
const digits = Uint8Array.from({ length: 128 }, (_, code) => codes.indexOf(code));
const base = 117;

/** The last character says how many bytes are padding. */
export function toBase117(bytes: Uint8Array): string {
  const groups = Math.ceil(bytes.length / 6);
  const text = new Uint8Array(7 * groups);
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let i = 0; i < 6; i++) number = 256 * number + (bytes[6 * group + i] ?? 0);
    for (let i = 6; i >= 0; i--, number = Math.floor(number / base))
      text[7 * group + i] = codes[number % base] as number;
  }
  return `${new TextDecoder().decode(text)}${6 * groups - bytes.length}`;
}

export function fromBase117(encoded: string): Uint8Array<ArrayBuffer> {
  const text = new TextEncoder().encode(encoded);
  const bytes = new DataView(new ArrayBuffer(6 * Math.floor(text.length / 7)));
  for (let from = 0, to = 0; to < bytes.byteLength; to += 6) {
    let number = 0;
    for (const end = from + 7; from < end; from++) number = base * number + (digits[text[from] as number] as number);
    bytes.setUint16(to, number / 2 ** 32);
    bytes.setUint32(to + 2, number);
  }
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - Number(encoded.at(-1)));
}
