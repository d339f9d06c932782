import { Ajv } from 'ajv';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { parse, parseAllDocuments } from 'yaml';
import { typedForms } from '../../document/forms';
import { seasons } from '../fifth-world/homebrew/brewing';
import { whaleRoad } from '../../play';

const schemaIn = (name) => JSON.parse(readFileSync(`schemas/${name}`, 'utf8'));

describe('the published schemas', () => {
  let validate;
  before(
    () => (validate = new Ajv({ strictTypes: false, code: { optimize: false } }).compile(schemaIn('saga.schema.json'))),
  );
  const complaint = (value) => (validate(value) ? undefined : JSON.stringify(validate.errors[0]));

  it('describe every field', () => {
    const undescribed = (schema, path) =>
      Object.entries(typeof schema === 'object' && schema ? schema : {}).flatMap(([key, inner]) => [
        ...(path.endsWith('/properties') && !inner.description && !inner.$ref ? [`${path}/${key}`] : []),
        ...undescribed(inner, `${path}/${key}`),
      ]);
    for (const name of readdirSync('schemas')) assert.deepEqual(undescribed(schemaIn(name), name), []);
  });

  it('accept every example', () => {
    for (const name of readdirSync('examples').filter((each) => each.endsWith('.fifth.yaml'))) {
      assert.equal(complaint(parse(readFileSync(`examples/${name}`, 'utf8'))), undefined, name);
    }
  });

  it('accept what people type, wherever it is YAML at all', () => {
    const forms = Object.entries(typedForms).filter(([name]) => !/non-breaking|%YAML|full-width/.test(name));
    for (const [name, retype] of forms) {
      assert.equal(complaint(parseAllDocuments(retype(whaleRoad), { merge: true })[0].toJS()), undefined, name);
    }
    assert.equal(
      complaint(parse(whaleRoad.replace('title: The Whale Road', 'title: 1984').replace('- stay', '- seasons/rest'))),
      undefined,
    );
  });

  it('accept every example bundle, and refuse a misspelt key of one', () => {
    const isBundle = new Ajv({ strictTypes: false }).compile(schemaIn('bundle.schema.json'));
    const names = readdirSync('examples').filter((each) => each.endsWith('.fifth-bundle.yaml'));
    for (const text of [seasons, ...names.map((name) => readFileSync(`examples/${name}`, 'utf8'))]) {
      assert.ok(isBundle(parse(text)), JSON.stringify(isBundle.errors));
    }
    assert.ok(!isBundle(parse(seasons.replace('effects:', 'efects:'))));
  });

  it('refuse what Fifth refuses', () => {
    const textWarnings = [
      ['- close', '- clsoe'],
      ['pay:', 'pya:'],
      ['take: 2', 'take: 9'],
      ['take: 2', 'take: many'],
      ['card: QS', 'card: Q'],
      ['strained', 'sad'],
      ['answer:', 'anwser:'],
      ['        at: home\n', ''],
    ];
    for (const [good, bad] of textWarnings) assert.ok(complaint(parse(whaleRoad.replace(good, bad))), bad);
  });
});
