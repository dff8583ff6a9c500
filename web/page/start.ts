// The entry of dist/chalkline.html.
import { warmUp } from "../engine/connection.ts";
// It reads this script's own text, which is known only now.
import "./baking.ts";

/** A worker cannot begin until the page's thread has had a free moment. After that the two get ready side by side. */
const freeMoment = 15;

document.querySelector(".unstarted")?.remove();
warmUp();
setTimeout(() => import("./page.ts"), freeMoment);
