// The XML files inside a workbook's archive.
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { Parser } from "saxen";
import { enforce } from "../../limits.ts";

export type Parts = Record<string, Uint8Array>;
export type Attributes = Record<string, string | undefined>;

/** The sizes that an archive states may be false, and all of it would be unpacked before that showed. */
function enforceTrueSize(bytes: Uint8Array, wanted: (name: string) => boolean): void {
  let unpacked = 0;
  const archive = new Unzip((part) => {
    part.ondata = (_, chunk) => {
      unpacked += chunk?.length ?? 0;
    };
    if (wanted(part.name)) part.start();
  });
  archive.register(UnzipInflate);
  // Small pieces, since each can swell a thousandfold.
  for (let start = 0; start < bytes.length; start += 8192) {
    archive.push(bytes.subarray(start, start + 8192));
    enforce("megabytes", unpacked / 1e6, "Unpacked, the workbook has at least");
  }
}

export function unpackParts(bytes: Uint8Array): Parts {
  const wanted = (name: string): boolean => /\.(xml|rels)$/.test(name);
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (wanted(name)) unpacked += originalSize;
      return false;
    },
  });
  enforce("megabytes", unpacked / 1e6, "Unpacked, the workbook has");
  enforceTrueSize(bytes, wanted);
  return unzipSync(bytes, { filter: ({ name }) => wanted(name) });
}

export interface Visitor {
  /** Tags come without their prefix. An attribute is decoded by `plain`. */
  open(tag: string, attributes: () => Attributes, plain: (text: string) => string): void;
  text?(text: string): void;
  close?(tag: string): void;
}

export function visitXml(part: Uint8Array | undefined, { open, text, close }: Visitor): void {
  if (!part) return;
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser = new Parser();
  parser.on("openTag", (name, attributes, plain) => open(local(name), attributes, plain));
  parser.on("closeTag", (name) => close?.(local(name)));
  parser.on("text", (value, plain) => text?.(plain(value)));
  parser.parse(strFromU8(part));
}

/** The attributes of each such tag, in order. `within` names the tag that must be around it. */
export function tagsIn(part: Uint8Array | undefined, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  let isInside = !within;
  visitXml(part, {
    open(tag, attributes, plain) {
      if (tag === within) isInside = true;
      if (tag !== wanted || !isInside) return;
      found.push(
        Object.fromEntries(
          Object.entries(attributes()).map(([name, value = ""]) => [name.replace(/^\w+:/, ""), plain(value)]),
        ),
      );
    },
    close(tag) {
      if (tag === within) isInside = false;
    },
  });
  return found;
}
