// Where the lecturer has published chalkline.html, as they typed it.
import { keep, recall } from "../../../storage/local-storage.ts";
import type { App } from "../../app.ts";

const keyOf = ({ address }: App): string => `chalkline.address.1.${address}`;

/** For where the browser refuses to store it. */
let typed: string | undefined;

export const typedAddress = (app: App): string => typed ?? String(recall(keyOf(app)) ?? app.address);

export function setAddress(app: App, address: string): void {
  typed = address;
  keep(keyOf(app), address.trim() ? address : undefined);
}

/** A browser's address bar leaves out https://, so people do. */
export function publishedAddress(app: App): string {
  const address = typedAddress(app).trim().split("#")[0] || app.address;
  const startsWithHost = /^(localhost|([\p{L}\d-]+\.)+(?!html?\b)[\p{L}\d-]+)(:\d+)?([/?]|$)/iu.test(address);
  if (!startsWithHost) return address;
  return `${/^(localhost|127\.)/.test(address) ? "http" : "https"}://${address}`;
}
