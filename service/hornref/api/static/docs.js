// The service may be under a path prefix, which only this page's address shows.
const root = new URL(".", document.baseURI);

const serverIsHere = () => ({
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (update) => (spec) => update({ ...spec, servers: [{ url: root.pathname }] }),
      },
    },
  },
});

SwaggerUIBundle({
  url: new URL("openapi.yaml", root).href,
  dom_id: "#api",
  plugins: [serverIsHere],
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  // The default sends the document to a public validator.
  validatorUrl: null,
});
