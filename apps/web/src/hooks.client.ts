// The content security policy forbids eval, and would report zod's attempt to use it. Zod reads this global when it
// loads; calling its `config` would put it on every page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

export {};
