// The import table of docs/architecture.md. Type-only imports count too.
const mainEntry = '^packages/[^/]+/src/index\\.ts$';

module.exports = {
  forbidden: [
    {
      name: 'directors-stand-alone',
      comment: 'A Director imports no other published package, not even its types. Join them in the bridge.',
      from: { path: '^packages/([^/]+-director|signal-bus)/src/' },
      to: { path: '^packages/', pathNot: '^packages/$1/' },
    },
    {
      name: 'joiners-import-types-only',
      comment: 'The bridge and the inspector are handed Directors, so each stays an optional peer.',
      from: { path: '^packages/(director-bridge|inspector)/src/' },
      to: { path: '^packages/', pathNot: '^packages/$1/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'bridge-knows-no-inspector',
      from: { path: '^packages/director-bridge/src/' },
      to: { path: '^packages/inspector/' },
    },
    {
      name: 'kit-imports-nothing-here',
      from: { path: '^internal/kit/src/' },
      to: { path: '^(packages|apps|bench|internal)/', pathNot: '^internal/kit/' },
    },
    {
      name: 'packages-know-no-user',
      from: { path: '^packages/[^/]+/src/' },
      to: { path: '^(apps|bench|scripts|internal)/', pathNot: '^internal/kit/src/index\\.ts$' },
    },
    {
      name: 'public-entry-points-only',
      comment: 'From outside, a package is reached by its name, as users reach it.',
      from: { path: '^([^/]+/[^/]+)/' },
      to: { path: '^packages/', pathNot: '^$1/', dependencyTypes: ['local'], dependencyTypesNot: ['aliased'] },
    },
    {
      name: 'kit-is-private',
      from: { path: '^(apps|bench)/' },
      to: { path: '^internal/kit/' },
    },
    {
      name: 'main-entries-run-anywhere',
      comment: 'DOM, file, engine and network code sits behind subpaths.',
      from: { path: mainEntry },
      to: { reachable: true, pathNot: '^(packages|internal)/|node_modules/(eventemitter3|zod|rxjs|pure-rand)/' },
    },
    {
      name: 'inversify-in-the-container-only',
      from: { path: '^packages/[^/]+/src/', pathNot: '^packages/director-bridge/src/container/' },
      to: { path: 'node_modules/(inversify|reflect-metadata)/' },
    },
    {
      name: 'no-cycles',
      // An interpreter's parts call each other, as the language's do: a function may ask about a condition.
      from: { path: '^(packages|internal)/', pathNot: '^packages/dialogue-director/src/flow/' },
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'imports-resolve',
      from: {},
      to: { couldNotResolve: true },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages/[^/]+|apps/[^/]+|bench)/dist/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
