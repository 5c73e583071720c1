import { z } from 'zod';
import packageJson from '../../../package.json' with { type: 'json' };
import { route } from '../../platform/http/route';
import { type Call, type Calls, errorSchema } from '../../shared/api/call';
import { contract } from '../../shared/api/contract';
import { community } from '../../shared/community';
import { recordOf } from '../../shared/records';
import { admitsImpersonator } from '../../staff/admin/impersonator-calls';

// A request is described by what its checks accept, after text has been read as numbers and lists.
const describe = (schema: z.ZodType, io: 'input' | 'output') => {
  const json = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return { ...json, $schema: undefined };
};

function parameters(schema: z.ZodType | undefined, place: 'path' | 'query') {
  const { properties = {}, required = [] } = schema ? describe(schema, 'input') : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
  }));
}

function requestBody({ body, files }: Call) {
  if (files) {
    const properties = {
      ...recordOf(files, () => ({ contentMediaType: 'application/octet-stream' })),
      ...(body && describe(body, 'input').properties),
    };
    const schema = { type: 'object', properties, required: files.slice(0, 1) };
    return { required: true, content: { 'multipart/form-data': { schema } } };
  }
  const types = ['application/json', 'application/x-www-form-urlencoded'];
  return body && { content: recordOf(types, () => ({ schema: describe(body, 'input') })) };
}

const reply = (description: string, schema: object, type = 'application/json') => ({
  description,
  content: { [type]: { schema } },
});

function operation(name: string, call: Call) {
  const isForMembers = ['account', 'member', 'onboarded'].includes(call.access);
  const isInPersonOnly = isForMembers && !admitsImpersonator(name);
  return {
    summary: call.summary,
    description: `Access: ${call.access}.${isInPersonOnly ? ' Not while impersonating.' : ''}`,
    security: call.access === 'open' ? [] : [{ firebaseIdToken: [] }],
    parameters: [...parameters(call.params, 'path'), ...parameters(call.query, 'query')],
    requestBody: requestBody(call),
    responses: {
      200: reply('Success.', describe(call.output, 'output'), call.produces),
      default: reply('A refusal or a failure.', { $ref: '#/components/schemas/Error' }),
    },
  };
}

export function describeApi(calls: Calls) {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries<Call>(calls)) {
    if (call.localOnly) continue;
    for (const endpoint of [name, ...(call.alsoAt ?? [])]) {
      const [method = '', path = ''] = endpoint.replace(/:(\w+)/g, '{$1}').split(' ');
      (paths[path] ??= {})[method.toLowerCase()] = operation(name, call);
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: community.name,
      version: packageJson.version,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    paths,
    components: {
      schemas: { Error: describe(errorSchema, 'output') },
      securitySchemes: { firebaseIdToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}

let document: ReturnType<typeof describeApi> | undefined;

export const openApi = route('GET /v1/openapi.json', () => (document ??= describeApi(contract)));
