import '@inovua/reactdatagrid-community/index.css';
import inovua from '@inovua/reactdatagrid-community';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { countAt } from '../lib/furniture.js';
import { draw, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 14px system-ui, sans-serif; color: #333 } .bandeau { display: flex; gap: 26px; padding: 14px 22px; background: #8c2f1b } .bandeau * { color: #fff; text-decoration: none } main { padding: 0 22px } footer { padding: 10px 22px; color: #777 }
  dl { display: flex; gap: 14px } dl div { flex: 1; padding: 8px 14px; border-left: 3px solid #c8553d; background: #fbf3ef } dd { margin: 0; font-size: 20px } .outils { display: flex; justify-content: space-between } .outils input { width: 300px; padding: 6px }
</style><div class="bandeau"><b>Comptoir de l’Atlas</b>${named('Accueil, Commandes, Livraisons, Avoirs, Stock', (name) => `<a href="#">${name}</a>`)}</div>
<main><h2>Bons de commande</h2><dl>${named('À confirmer, À préparer, En transit', (name, stage) => `<div><dt>${name}</dt><dd>${countAt(data, stage)}</dd></div>`)}</dl><div id="list"></div></main><footer>Exercice 2026 · Dépôt de Casablanca</footer>`);
// The package is CommonJS, so its component arrives one level down.
const ReactDataGrid = inovua.default;
const FLEX = { customer: 1.6, email: 2.6, total: 1.3 };
const columns = data.columns.map(({ title, field }) => ({
  name: field,
  header: title,
  defaultFlex: FLEX[field] ?? 1,
  textAlign: field === 'total' ? 'end' : 'start',
}));

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <>
      <p className="outils">
        <input
          type="text"
          aria-label="Rechercher"
          placeholder="Référence, client ou courriel"
          onChange={(event) => setSearch(event.target.value)}
        />
        <button type="button">Exporter vers Excel</button>
      </p>
      <ReactDataGrid
        idProperty="id"
        columns={columns}
        dataSource={rows}
        checkboxColumn
        emptyText="Aucune commande"
        style={{ minHeight: 510 }}
      />
    </>
  );
}

createRoot(list).render(<Orders />);
readyWhen('.InovuaReactDataGrid__cell');
