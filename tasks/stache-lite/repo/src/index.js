export { loadPartials } from "./load-partials.js";
export { render } from "./render.js";
