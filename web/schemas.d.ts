// `npm run types` generates the API's types from openapi.yaml. Any page module can name them.

type Schemas = import("../build/api.js").components["schemas"];

/** As in `@param {Schema<"Game">} game`. */
type Schema<Name extends keyof Schemas> = Schemas[Name];

interface Window {
  /** The messages of the page's language, unless that is English. */
  catalogue?: { messages: Record<string, string[]>; samples: number[] };
}
