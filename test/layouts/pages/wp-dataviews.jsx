import '../node_modules/@wordpress/ui/node_modules/@wordpress/theme/prebuilt/css/design-tokens.css';
import '@wordpress/components/build-style/style.css';
import '@wordpress/dataviews/build-style/style.css';
import { DataViews, filterSortAndPaginate } from '@wordpress/dataviews';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const fields = data.columns.map(({ title, field }) => ({
  id: field,
  label: title,
  enableGlobalSearch: true,
  elements: field === 'status' ? data.statuses.map((status) => ({ value: status, label: status })) : undefined,
}));
const actions = [
  { id: 'edit', label: 'Redigera', supportsBulk: true, callback() {} },
  { id: 'refund', label: 'Återbetala', callback() {} },
];

function Orders() {
  const [view, setView] = useState({
    type: 'table',
    page: 1,
    perPage: 20,
    titleField: 'id',
    fields: fields.slice(1).map(({ id }) => id),
  });
  const shown = useMemo(() => filterSortAndPaginate(data.rows, view, fields), [view]);
  return (
    <DataViews
      {...shown}
      fields={fields}
      view={view}
      onChangeView={setView}
      actions={actions}
      searchLabel="Sök beställningar"
      defaultLayouts={{ table: {} }}
    />
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('tbody tr');
