// A countdown on the server's clock, which ticks without the page being redrawn.

import { millisecondsUntil } from "./clock.js";
import { h } from "./dom.js";

const URGENT_SECONDS = 5;

class Countdown extends HTMLElement {
  static observedAttributes = ["until", "seconds"];

  connectedCallback() {
    this.timer = setInterval(() => this.tick(), 200);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  attributeChangedCallback() {
    this.textContent = "";
    this.tick();
  }

  tick() {
    const whole = Number(this.getAttribute("seconds")) || Infinity;
    const exact = millisecondsUntil(this.getAttribute("until")) / 1000 || 0;
    const left = Math.min(Math.max(exact, 0), whole);
    const shown = Math.ceil(left);
    const text = `${Math.floor(shown / 60)}:${String(shown % 60).padStart(2, "0")}`;
    if (this.textContent === text) return;
    this.textContent = text;
    this.toggleAttribute("data-urgent", shown <= URGENT_SECONDS);
    this.style.setProperty("--left", shown / whole);
  }
}
customElements.define("wn-countdown", Countdown);

/** Given the timer's whole length in `seconds`, it also sets --left, from 1 down to 0. */
export function countdown(until, seconds) {
  return until && h("wn-countdown", { role: "timer", until, seconds });
}
