// The entry of dist/chalkline.html, once unpack.ts has unpacked it.
import { warmUp } from "../engine/connection.ts";

/** A worker cannot begin until the page's thread has had a free moment. After that the two get ready side by side. */
const freeMoment = 15;

document.querySelector(".unstarted")?.remove();
warmUp();
setTimeout(() => import("./page.ts"), freeMoment);
