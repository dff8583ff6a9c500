// chalkline, with no command: the built files or one activity, served to this computer alone.
import { watchFile } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { escaped } from "../text/escaping.ts";
import { pageOf } from "./build.ts";
import { checkOne } from "./check.ts";
import { builtFile } from "./disk.ts";
import { say } from "./terminal.ts";

const types: Record<string, string> = {
  "/chalkline.html": "text/html",
  "/chalkline.js": "text/javascript",
  "/course.html": "text/html",
};

/** Enough to see that the numbers vary, and few enough to keep up with saving. */
const previewVariants = 3;

const reloading = '<script>new EventSource("/changes").onmessage = () => location.reload();</script>';

/** An activity's page, made again whenever one of its files is saved. Open pages then reload. */
class Preview {
  page: Promise<string>;
  readonly listeners = new Set<ServerResponse>();
  readonly #path: string;
  readonly #watched = new Set<string>();

  constructor(path: string) {
    this.#path = path;
    this.page = this.#made();
  }

  async #made(): Promise<string> {
    const { sound, faults, paths } = await checkOne(this.#path, previewVariants);
    // Editors save by replacing the file, which only polling follows on every system.
    for (const path of paths.filter((each) => !this.#watched.has(each))) {
      this.#watched.add(path);
      watchFile(path, { interval: 200 }, () => this.#remake());
    }
    if (sound) say(`${this.#path} is built.`);
    const list = faults.map((fault) => `<li>${escaped(fault)}</li>`).join("");
    const body = sound
      ? await pageOf(sound)
      : `<!doctype html><html lang="en"><title>Faults</title><body style="font: 1.1em/1.6 system-ui; margin: 2em"><h1>Mend these, and save again</h1><ul>${list}</ul></body></html>`;
    return body + reloading;
  }

  #remake(): void {
    this.page = this.page.then(() => this.#made());
    void this.page.then(() => {
      for (const listener of this.listeners) listener.write("data: saved\n\n");
    });
  }
}

/** On `port` or, if that is taken, on any free one. */
export async function serve(port: number, path: string | undefined): Promise<void> {
  const preview = path === undefined ? undefined : new Preview(path);
  await preview?.page;
  const server = createServer(async ({ url = "", headers }, response) => {
    // A site that points its own name at this computer must not read an activity's answers.
    const asked = /^(127\.0\.0\.1|localhost)(:|$)/.test(headers.host ?? "") || !preview ? url.split("?")[0] : "";
    if (preview && asked === "/changes") {
      preview.listeners.add(response.on("close", () => preview.listeners.delete(response)));
      return response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    }
    const name = asked === "/" ? "/chalkline.html" : (asked ?? "");
    const type = Object.hasOwn(types, name) ? types[name] : undefined;
    const body = type && (await (preview && asked === "/" ? preview.page : builtFile(name.slice(1))));
    response.writeHead(body ? 200 : 404, {
      "content-type": `${type ?? "text/plain"}; charset=utf-8`,
      "cache-control": "no-cache",
    });
    response.end(body || "Not found");
  });
  server.once("error", () => {
    say(`Port ${port} cannot be used, so another is.`);
    server.listen(0, "127.0.0.1");
  });
  server.listen(port, "127.0.0.1", () => {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    say(
      preview
        ? `A preview is at ${address} and follows each save. Give students only what “chalkline build” makes.`
        : `\nChalkline is at ${address}\nThe same, as one file that works offline: ${fileURLToPath(new URL("chalkline.html", import.meta.url))}`,
    );
  });
}
