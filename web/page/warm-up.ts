// Imported first, so that the worker starts while the rest of the page's script is still running.
import { warmUp } from "../engine/connection.ts";

warmUp();
