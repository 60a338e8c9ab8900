import {
  Avatar,
  Box,
  Button,
  Checkbox,
  Chip,
  CssVarsProvider,
  FormControl,
  FormLabel,
  IconButton,
  Input,
  Link,
  Sheet,
  Table,
  Typography,
} from '@mui/joy';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['neutral', 'warning', 'primary', 'success', 'danger'];
// The email has no column: it stands under the name.
const headed = data.columns.filter(({ field }) => field !== 'email');

const Order = ({ row }) => (
  <tr>
    <td>
      <Checkbox size="sm" />
    </td>
    <td>
      <Typography level="body-xs">{row.id}</Typography>
    </td>
    <td>
      <Typography level="body-xs">{row.date}</Typography>
    </td>
    <td>
      <Chip variant="soft" size="sm" color={COLOURS[row.stage]}>
        {row.status}
      </Chip>
    </td>
    <td>
      <Box sx={{ display: 'flex', gap: 2, alignItems: 'center' }}>
        <Avatar size="sm">{row.customer[0]}</Avatar>
        <div>
          <Typography level="body-xs">{row.customer}</Typography>
          <Typography level="body-xs">{row.email}</Typography>
        </div>
      </Box>
    </td>
    <td>
      <Typography level="body-xs">{row.method}</Typography>
    </td>
    <td>
      <Typography level="body-xs">{row.total}</Typography>
    </td>
    <td>
      <Link level="body-xs" component="button">
        Faturayı indir
      </Link>
    </td>
  </tr>
);

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  const plain = { size: 'sm', variant: 'outlined', color: 'neutral' };
  return (
    <CssVarsProvider>
      <FormControl size="sm" sx={{ mb: 1.5, width: 360 }}>
        <FormLabel>Sipariş ara</FormLabel>
        <Input placeholder="Ara" onChange={onSearch} />
      </FormControl>
      <Sheet variant="outlined" sx={{ borderRadius: 'sm', overflow: 'auto' }}>
        <Table stickyHeader hoverRow>
          <thead>
            <tr>
              <th style={{ width: 32 }}>
                <Checkbox size="sm" />
              </th>
              {headed.map(({ title, field }) => (
                <th key={field} style={{ width: field === 'customer' ? 280 : 120 }}>
                  {title}
                </th>
              ))}
              <th style={{ width: 100 }} />
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Order key={row.id} row={row} />
            ))}
          </tbody>
        </Table>
      </Sheet>
      <Box sx={{ display: 'flex', gap: 1, pt: 1.5 }}>
        <Button {...plain} sx={{ mr: 'auto' }} disabled={page === 1} onClick={() => setPage(page - 1)}>
          Önceki
        </Button>
        {pages.map((number) => (
          <IconButton
            key={number}
            {...plain}
            variant={number === page ? 'solid' : 'outlined'}
            onClick={() => setPage(number)}
          >
            {number}
          </IconButton>
        ))}
        <Button {...plain} sx={{ ml: 'auto' }} disabled={page === pages.length} onClick={() => setPage(page + 1)}>
          Sonraki
        </Button>
      </Box>
    </CssVarsProvider>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .MuiChip-root');
