// How the built files are made small.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { minifySync } from "oxc-minify";
import subsetFont from "subset-font";

const through = (command: string, args: string[], input: string | Uint8Array): Buffer =>
  execFileSync(command, args, { input, maxBuffer: 1e8 });

/** libdeflate packs 4 % tighter than zlib. */
export const gzipped = (input: string | Uint8Array): Buffer => through("libdeflate-gzip", ["-12", "-c"], input);

/**
 * Neither text nor WebAssembly is aligned, and the decoder allocates the whole dictionary. A checksum would take a ninth of the
 * time to unpack, and the decoder notices damage without one.
 */
export const xzipped = (input: string | Uint8Array): Buffer =>
  through("xz", ["--threads=1", "--check=none", "--lzma2=preset=9e,dict=4MiB,pb=0,lc=4,nice=128"], input);

/** It picks names that pack 3 % tighter than esbuild's. */
export function tightened(script: string): string {
  const { code, errors } = minifySync("part.js", script, { compress: { target: "es2022" } });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/** Of these fonts only part is wanted. Any other sign comes from the reader's own fonts. */
const wanted = new Map([
  ["AMS-Regular", `${between(0x20, 0x7e)}${between(0xe000, 0xe020)}⩽⩾≲≳∴∵□■△▽◊✓∅⊺≜∄⊊⊈≮≯≰≱∤∦≁⇝`],
  ["Main-Bold", `${between(0x20, 0x7e)}${between(0x2c6, 0x3a9)}−·×∇∂`],
]);

const fonts = new Map<string, Promise<Buffer>>();

/** Without hints, which only very coarse screens use. */
export function smallFont(path: string): Promise<Buffer> {
  const text =
    wanted.get(/KaTeX_(.+)\.woff2$/.exec(path)?.[1] ?? "") ?? between(0x20, 0x2fff) + between(0xe000, 0xe2ff);
  const font =
    fonts.get(path) ??
    readFile(path).then((whole) => subsetFont(whole, text, { targetFormat: "woff2", noHinting: true }));
  fonts.set(path, font);
  return font;
}
