/** A personal link keeps its secret in the fragment, out of logs. This hands it to the server. */

import { one } from "./dom.js";

/** @type {HTMLInputElement} */ (one("[name=secret]")).value = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
/** @type {HTMLFormElement} */ (one("#arrive")).submit();
