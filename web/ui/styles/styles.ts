import { unsafeCSS } from "lit";
import { mathStyles } from "../view/math.ts";
import besideLesson from "./beside-lesson.css";
import code from "./code.css";
import controls from "./controls.css";
import dark from "./dark.css";
import dialog from "./dialog.css";
import fields from "./fields.css";
import flow from "./flow.css";
import layout from "./layout.css";
import lesson from "./lesson.css";
import plot from "./plot.css";
import presenting from "./presenting.css";
import print from "./print.css";
import share from "./share.css";
import slides from "./slides.css";
import text from "./text.css";
import theme from "./theme.css";
import waiting from "./waiting.css";
import widths from "./widths.css";

const darkWhen = (media: string, host: string): string => `@media ${media} { :host(${host}) ${dark} }`;

export const styles = [
  mathStyles,
  theme,
  darkWhen("screen and (prefers-color-scheme: dark)", ":not([theme=light])"),
  darkWhen("screen", "[theme=dark]"),
  text,
  controls,
  fields,
  plot,
  layout,
  widths,
  flow,
  waiting,
  code,
  lesson,
  besideLesson,
  dialog,
  share,
  presenting,
  slides,
  print,
].map(unsafeCSS);
