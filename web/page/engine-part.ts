// The engine's part of the page: the worker's script, or a library for the app where workers are forbidden.
import { serve } from "../engine/service.ts";
import { work } from "../engine/worker.ts";

if (typeof document === "undefined") work();
else Object.assign(document.currentScript as object, { library: serve });
