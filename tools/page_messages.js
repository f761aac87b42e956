// Prints the pages' messages as a gettext template. xgettext loses its place in modern JavaScript.

import { GettextExtractor, JsExtractors } from "gettext-extractor";

const calls = Object.entries({
  t: { text: 0 },
  tc: { context: 0, text: 1 },
  tn: { text: 0, textPlural: 1 },
}).map(([name, given]) => JsExtractors.callExpression(name, { arguments: given }));

const extractor = new GettextExtractor();
extractor.createJsParser(calls).parseFilesGlob("web/assets/js/**/*.js");
console.log(extractor.getPotString());
