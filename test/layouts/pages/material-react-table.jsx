import { AppBar, Box, Button, Chip, CssBaseline, Link, Toolbar, Typography } from '@mui/material';
import { MaterialReactTable } from 'material-react-table';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';

const COLOURS = ['default', 'warning', 'info', 'success', 'error'];
const SIZES = { id: 165, date: 170, customer: 165, email: 255 };
const CELLS = {
  id: ({ row, renderedCellValue }) => <Link href={`#/orders/${row.original.number}`}>{renderedCellValue}</Link>,
  status: ({ row }) => <Chip size="small" color={COLOURS[row.original.stage]} label={row.original.status} />,
};
const columns = data.columns.map(({ title, field }) => ({
  accessorKey: field,
  header: title,
  size: SIZES[field] ?? 138,
  Cell: CELLS[field],
}));

createRoot(document.getElementById('root')).render(
  <>
    <CssBaseline />
    <AppBar position="static">
      <Toolbar>
        <Typography variant="h6" sx={{ flexGrow: 1 }}>
          Hearthside Supply
        </Typography>
        {['Dashboard', 'Orders', 'Inventory', 'Reports'].map((name) => (
          <Button key={name} color="inherit">
            {name}
          </Button>
        ))}
      </Toolbar>
    </AppBar>
    <Box sx={{ p: 2 }}>
      <MaterialReactTable
        columns={columns}
        data={data.rows}
        enableRowVirtualization
        enableRowSelection
        enablePagination={false}
        enableBottomToolbar={false}
        globalFilterFn="contains"
        initialState={{ showGlobalFilter: true }}
        muiTableContainerProps={{ sx: { maxHeight: 630 } }}
        renderTopToolbarCustomActions={() => <Typography variant="h5">Orders</Typography>}
      />
    </Box>
  </>,
);
readyWhen('tbody a');
