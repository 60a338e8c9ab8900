import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { HttpParameter, HttpTool } from '../../../store/settings/http-tools';
import { Button, IconButton } from '../../components/button';
import { Field, Select, Switch } from '../../components/field';

const TYPES = [
  { value: 'string', label: 'Text' },
  { value: 'number', label: 'Number' },
  { value: 'integer', label: 'Whole number' },
  { value: 'boolean', label: 'Yes or no' },
  { value: 'array', label: 'List' },
  { value: 'object', label: 'Object' },
];

/** An imported schema may allow null beside its type, or have no single type. */
export function typeOf({ schema }: HttpParameter): string {
  return String([schema.type].flat().find((type) => type !== 'null') ?? '');
}

interface RowsProps<Row> {
  noun: string;
  rows: Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  render(row: Row, change: (part: Partial<Row>) => void): JSX.Element;
}

function Rows<Row>({ noun, rows, blank, onChange, render }: RowsProps<Row>): JSX.Element {
  return (
    <>
      {rows.map((row, index) => (
        <fieldset key={index} class={`tool-row ${noun}`} aria-label={`${noun} ${index + 1}`}>
          {render(row, (part) => onChange(rows.with(index, { ...row, ...part })))}
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={X}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => onChange([...rows, blank])}>
          Add a {noun}
        </Button>
      </div>
    </>
  );
}

type Props<Row> = Pick<RowsProps<Row>, 'rows' | 'onChange'>;

export function Parameters(props: Props<HttpParameter>): JSX.Element {
  return (
    <Rows
      {...props}
      noun="parameter"
      blank={{ name: '', required: true, schema: { type: 'string' } }}
      render={(parameter, change) => {
        const { name, required, schema } = parameter;
        return (
          <>
            <Field label="Parameter name" value={name} onInput={(typed) => change({ name: typed.trim() })} />
            <Select
              label="Type"
              value={typeOf(parameter)}
              options={typeOf(parameter) ? TYPES : [{ value: '', label: 'As imported' }, ...TYPES]}
              onChange={(type) => change({ schema: { type, description: schema.description } })}
            />
            <Switch label="Required" checked={required} onChange={(checked) => change({ required: checked })} />
            <Field
              label="What it is"
              value={String(schema.description ?? '')}
              onInput={(description) => change({ schema: { ...schema, description: description || undefined } })}
            />
          </>
        );
      }}
    />
  );
}

export function Headers(props: Props<HttpTool['headers'][number]>): JSX.Element {
  return (
    <Rows
      {...props}
      noun="header"
      blank={{ name: '', value: '' }}
      render={({ name, value }, change) => (
        <>
          <Field
            label="Header name"
            placeholder="Authorization"
            value={name}
            onInput={(typed) => change({ name: typed.trim() })}
          />
          <Field
            label="Header value"
            placeholder="Bearer {{secret.token}}"
            value={value}
            onInput={(typed) => change({ value: typed })}
          />
        </>
      )}
    />
  );
}
