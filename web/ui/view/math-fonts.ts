import blackboard from "katex/dist/fonts/KaTeX_AMS-Regular.woff2";
import calligraphic from "katex/dist/fonts/KaTeX_Caligraphic-Regular.woff2";
import bold from "katex/dist/fonts/KaTeX_Main-Bold.woff2";
import regular from "katex/dist/fonts/KaTeX_Main-Regular.woff2";
import italic from "katex/dist/fonts/KaTeX_Math-Italic.woff2";
import size1 from "katex/dist/fonts/KaTeX_Size1-Regular.woff2";
import size2 from "katex/dist/fonts/KaTeX_Size2-Regular.woff2";
import size3 from "katex/dist/fonts/KaTeX_Size3-Regular.woff2";
import size4 from "katex/dist/fonts/KaTeX_Size4-Regular.woff2";

let isLoaded = false;

/** A shadow root cannot declare fonts, and bytes need no permission from a content security policy. */
export function loadMathFonts(): void {
  // Under Node there is nothing to draw on.
  if (isLoaded || !document.fonts) return;
  isLoaded = true;
  const faces = [
    new FontFace("Chalkline_Main", regular()),
    new FontFace("Chalkline_Main", bold(), { weight: "700" }),
    new FontFace("Chalkline_AMS", blackboard()),
    new FontFace("Chalkline_Caligraphic", calligraphic()),
    new FontFace("Chalkline_Math", italic(), { style: "italic" }),
    ...[size1, size2, size3, size4].map((bytes, i) => new FontFace(`Chalkline_Size${i + 1}`, bytes())),
  ];
  for (const face of faces) document.fonts.add(face);
}
