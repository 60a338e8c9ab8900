// EverShop has no setting for the address that it listens on.
const { Server } = require('node:net');

const { listen } = Server.prototype;
Server.prototype.listen = function (port, ...rest) {
  return listen.call(this, port, ...(typeof port === 'number' ? ['127.0.0.1'] : []), ...rest);
};
