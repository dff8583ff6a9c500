// What the bundler turns other kinds of file into. See scripts/bundle.ts.
declare module "*.csv" {
  const text: string;
  export default text;
}
declare module "*.R" {
  const template: string;
  export default template;
}
declare module "*.py" {
  const template: string;
  export default template;
}
declare module "*.md" {
  const activity: { title: string };
  export default activity;
}
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.woff2" {
  const bytes: () => Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "cpp:*" {
  const excerpt: { file: string; html: string };
  export default excerpt;
}
declare module "bundled:module" {
  const compressed: () => Uint8Array<ArrayBuffer>;
  export default compressed;
}
declare module "bundled:decompress" {
  export default function decompress(module: Uint8Array<ArrayBuffer>): Response;
}
declare module "bundled:katex" {
  export default function load(): Promise<typeof import("katex").default>;
}
declare module "bundled:worker" {
  export default function script(): Promise<string>;
}
declare module "bundled:service" {
  export default function load(): Promise<typeof import("./engine/service.ts").serve>;
}
declare module "bundled:notices" {
  const text: string;
  export default text;
}

declare module "bundled:template" {
  const html: string;
  export default html;
}

// It has no types of its own.
declare module "saxen" {
  type Decode = (text: string) => string;
  export class Parser {
    on(event: "openTag", use: (name: string, attributes: () => Record<string, string>, decode: Decode) => void): void;
    on(event: "closeTag", use: (name: string) => void): void;
    on(event: "text", use: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}

declare module "subset-font" {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}
