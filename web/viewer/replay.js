// The replay page: a stage for the recording that it holds.
import { element, find } from "./dom.js";
import { Stage } from "./stage.js";
import { describeMap } from "./words.js";

/** @type {import("./data.js").Recording} */
const embedded = JSON.parse(find(document, "#data", HTMLScriptElement).text);
const replay = new Stage(embedded, !embedded.agents);
element("about").textContent = describeMap(replay.maze);
replay.show(replay.maze, 0);
