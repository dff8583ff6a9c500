// Four bytes as five characters, which makes the page a sixteenth smaller than base64 would. The digits run from ( to ~,
// without the < that could end a script, or the \ that Moodle's filters take for the start of a formula.

const [zero, lessThan, backslash] = [40, 60, 92];

export function toBase85(bytes: Uint8Array): string {
  const spare = -bytes.length & 3;
  const padded = new Uint8Array(bytes.length + spare);
  padded.set(bytes);
  const [words, codes] = [new DataView(padded.buffer), new Uint8Array(1.25 * padded.length)];
  for (let i = 0; i < codes.length; i++) {
    const digit = Math.floor(words.getUint32(4 * Math.floor(i / 5), true) / 85 ** (4 - (i % 5))) % 85;
    codes[i] = zero + digit + Number(zero + digit >= lessThan) + Number(zero + digit + 1 >= backslash);
  }
  return `${new TextDecoder().decode(codes)}${spare}`;
}

/** The last character says how many bytes are padding. */
export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const words = new Uint32Array(Math.floor(codes.length / 5));
  for (let i = 0, from = 0; i < words.length; i++) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      const code = codes[from] as number;
      word = (Math.imul(word, 85) + code - zero - ((lessThan - code) >>> 31) - ((backslash - code) >>> 31)) | 0;
    }
    words[i] = word;
  }
  return new Uint8Array(words.buffer, 0, 4 * words.length - Number(text.at(-1)));
}
