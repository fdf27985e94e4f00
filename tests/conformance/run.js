// Runs the MCP conformance suite against a built checkout. The suite needs Node 22 or later, so it is not part of `npm test`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { openSchool } from '@benchroom/api/testing';

const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';

/** The others want the suite's own fixture tools, or a capability that Benchroom does not declare. */
const SCENARIOS = {
  '2025-11-25': ['server-initialize', 'ping', 'tools-list', 'prompts-list', 'dns-rebinding-protection'],
  '2026-07-28': [
    'server-stateless',
    'tools-list',
    'prompts-list',
    'server-sse-multiple-streams',
    'dns-rebinding-protection',
    'http-header-validation',
    'caching',
  ],
};

/** Checks within those scenarios that do the same. */
const INAPPLICABLE =
  /undeclared-capability|missing-capability|no-independent-requests|no-log-without|resources-(templates-)?list/;

const school = await openSchool();
const { token } = (await (await school.addClass()).addAgent()).grant;

// The suite sends no token, so this adds one and changes nothing else.
const door = createServer((incoming, outgoing) => {
  const headers = [...incoming.rawHeaders, 'Authorization', `Bearer ${token}`];
  const forwarded = request(school.url + incoming.url, { method: incoming.method, headers }, (response) =>
    response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
  );
  outgoing.on('close', () => forwarded.destroy());
  incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
});
await once(door.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${door.address().port}/mcp`;

async function run(name, args) {
  const suite = spawn('npx', ['--yes', SUITE, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const output = stripVTControlCharacters(await text(suite.stdout));
  const failed = [...output.matchAll(/\[(\S+) *\] FAILURE/g)].map(([, check]) => check);
  const [, passes = 0, failures = 0] = /Passed: (\d+)\/\d+, (\d+) failed/.exec(output) ?? [];
  const excused = failed.filter((check) => INAPPLICABLE.test(check)).length;
  const passed = passes > 0 && Number(failures) === excused;
  console.log(passed ? `${name}: ${passes} passed, ${excused} not applicable` : `${name} failed:\n${output}`);
  if (!passed) process.exitCode = 1;
}

for (const [version, scenarios] of Object.entries(SCENARIOS))
  for (const scenario of scenarios)
    await run(`${version} ${scenario}`, ['server', '--url', url, '--spec-version', version, '--scenario', scenario]);
const metadata = 'authorization-server-metadata-endpoint';
await run(metadata, ['authorization', '--url', school.url, '--scenario', metadata]);

door.close().closeAllConnections();
await school.close();
