import { es } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'django-admin',
  title: 'Seleccione pedido a modificar · Administración de Mercadito',
  nav: 'Ver el sitio, Cambiar contraseña, Cerrar sesión',
  seed: 224,
  locale: es,
  count: 340,
  newest: 3920,
  id: String,
  loaded: 100,
  beyond: 'paged',
  next: '.this-page + a',
  columns: {
    Folio: 'id',
    Cliente: 'customer',
    Correo: 'email',
    'C.P.': 'postcode',
    Estado: 'status',
    Importe: 'total',
    Creado: 'date',
  },
  cases: (c) => [
    c.lookalike(30),
    c.number(338, typed.hashed),
    c.number(150),
    c.name(215, typed.plainName),
    c.email(305, typed.pastedEmail),
    c.threeOrders([11, 120, 280]),
    c.digitsOnly(60),
  ],
  tables: [
    ['count', 'status', 'Enviado'],
    ['sum', 'status', 'Cancelado'],
  ],
});
