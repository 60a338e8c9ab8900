import '@coreui/coreui/dist/css/coreui.min.css';
import {
  CBadge,
  CButton,
  CCard,
  CCardBody,
  CCardHeader,
  CFormInput,
  CPagination,
  CPaginationItem,
  CTable,
} from '@coreui/react';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['secondary', 'warning', 'info', 'success', 'danger'];
const columns = [
  ...data.columns.map(({ title, field }) => ({ key: field, label: title, _props: { scope: 'col' } })),
  { key: 'actions', label: 'Acciones' },
];
const item = (row) => ({
  ...row,
  status: <CBadge color={COLOURS[row.stage]}>{row.status}</CBadge>,
  actions: (
    <CButton color="primary" variant="outline" size="sm">
      Ver
    </CButton>
  ),
  _cellProps: { id: { scope: 'row' } },
});

function Orders() {
  const { rows, total, page, pages, setPage, onSearch } = usePagedSearch(data, 12);
  return (
    <CCard>
      <CCardHeader className="d-flex justify-content-between align-items-center">
        <strong>{total} pedidos</strong>
        <CFormInput className="w-25" size="sm" placeholder="Buscar…" onChange={onSearch} />
      </CCardHeader>
      <CCardBody>
        <CTable columns={columns} items={rows.map(item)} align="middle" hover responsive small />
        <CPagination align="end" aria-label="Páginas de pedidos">
          <CPaginationItem aria-label="Anterior" disabled={page === 1} onClick={() => setPage(page - 1)}>
            <span aria-hidden="true">«</span>
          </CPaginationItem>
          {pages.map((number) => (
            <CPaginationItem key={number} active={number === page} onClick={() => setPage(number)}>
              {number}
            </CPaginationItem>
          ))}
          <CPaginationItem aria-label="Siguiente" disabled={page === pages.length} onClick={() => setPage(page + 1)}>
            <span aria-hidden="true">»</span>
          </CPaginationItem>
        </CPagination>
      </CCardBody>
    </CCard>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .badge');
