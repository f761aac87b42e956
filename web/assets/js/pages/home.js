import { h } from "../shell/dom.js";
import { page, tiles } from "../shell/parts.js";
import { mount } from "../shell/screen.js";

mount(() => page({}, tiles("WORD"), h("h1.center", "Double Ditto and Scattergories")));
