import {
  Checkbox,
  Chip,
  Link,
  Paper,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TablePagination,
  TableRow,
  TextField,
  Toolbar,
} from '@mui/material';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['default', 'warning', 'info', 'success', 'error'];
const CELLS = {
  id: (row) => <Link href={`#orders/${row.number}`}>{row.id}</Link>,
  status: (row) => <Chip size="small" color={COLOURS[row.stage]} label={row.status} />,
};
const align = (field) => (field === 'total' ? 'right' : 'left');

function Orders() {
  const [size, setSize] = useState(10);
  const { rows, page, total, setPage, onSearch } = usePagedSearch(data, size);
  const resize = (event) => {
    setSize(Number(event.target.value));
    setPage(1);
  };
  return (
    <Paper>
      <Toolbar>
        <TextField size="small" label="Search orders" onChange={onSearch} />
      </Toolbar>
      <TableContainer>
        <Table size="small" aria-label="Orders">
          <TableHead>
            <TableRow>
              <TableCell padding="checkbox">
                <Checkbox />
              </TableCell>
              {data.columns.map(({ title, field }) => (
                <TableCell key={field} align={align(field)}>
                  {title}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.id} hover role="checkbox" aria-checked={false} tabIndex={-1}>
                <TableCell padding="checkbox">
                  <Checkbox />
                </TableCell>
                {data.columns.map(({ field }) => (
                  <TableCell
                    key={field}
                    align={align(field)}
                    {...(field === 'id' && { component: 'th', scope: 'row' })}
                  >
                    {CELLS[field]?.(row) ?? row[field]}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      <TablePagination
        component="div"
        rowsPerPageOptions={[5, 10, 25]}
        count={total}
        rowsPerPage={size}
        page={page - 1}
        onPageChange={(_, index) => setPage(index + 1)}
        onRowsPerPageChange={resize}
      />
    </Paper>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .MuiChip-root');
