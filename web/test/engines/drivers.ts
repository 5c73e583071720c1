// Playwright drives only its own builds of WebKit and Firefox, so Debian's are driven here: WebKitGTK
// over WebDriver, and Firefox over WebDriver BiDi. Elements are named by XPath.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../../scripts/local/processes/run';

export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  upload(xpath: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

const SCREEN = { width: 500, height: 900 };

async function listen(server = createServer()) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: (server.address() as { port: number }).port };
}

/** Takes all that is not for this machine, map tiles included, and refuses it. */
async function startDeadEnd() {
  const { server, port } = await listen(createServer((_, reply) => reply.writeHead(503).end()));
  server.on('connect', (_, socket) =>
    socket.on('error', () => undefined).end('HTTP/1.1 503 Offline\r\n\r\n'),
  );
  onTestFinished(() => void server.close());
  return port;
}

export async function openFirefox(): Promise<Driver> {
  const port = await startDeadEnd();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    defaultViewport: SCREEN,
    extraPrefsFirefox: {
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const find = async (xpath: string) => (await page.$(`xpath/${xpath}`))!;
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: async (xpath) => (await find(xpath)).click(),
    type: async (xpath, text) => (await find(xpath)).type(text),
    upload: async (xpath, path) => (await (await find(xpath)).toElement('input')).uploadFile(path),
    screenshot: () => page.screenshot(),
  };
}

export async function openWebKit(): Promise<Driver> {
  const display = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1280x1024x24',
  ]);
  onTestFinished(() => void display.kill());
  const DISPLAY = `:${String((await once(display.stdout, 'data'))[0]).trim()}`;
  const { server, port } = await listen();
  await once(server.close(), 'close');
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY },
    stdio: 'ignore',
  });
  onTestFinished(() => void driver.kill());

  async function call(method: string, path: string, body?: object) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => call('GET', '/status')).toMatchObject({ ready: true });
  const deadEnd = `127.0.0.1:${await startDeadEnd()}`;
  const proxy = {
    proxyType: 'manual',
    httpProxy: deadEnd,
    sslProxy: deadEnd,
    noProxy: ['127.0.0.1'],
  };
  const { sessionId, capabilities } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { proxy } },
  });
  onTestFinished(() => call('DELETE', `/session/${sessionId}`));
  const post = (path: string, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  const find = async (value: string) =>
    `/element/${String(Object.values(await post('/element', { using: 'xpath', value }))[0])}`;
  const type = async (xpath: string, text: string) => post(`${await find(xpath)}/value`, { text });
  await post('/window/rect', SCREEN);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post('/url', { url }),
    evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (xpath) => post(`${await find(xpath)}/click`),
    type,
    upload: type,
    screenshot: async () =>
      Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
  };
}
