// `npm run types` generates the API's types from openapi.yaml. Any page module can name them.

type Schemas = import("../build/api.js").components["schemas"];

/** As in `@param {Schema<"Game">} game`. */
type Schema<Name extends keyof Schemas> = Schemas[Name];
