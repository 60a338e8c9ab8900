openapi: 3.0.3
info: { title: Credits, version: "1" }
servers: [{ url: "https://live.test" }]
paths:
  /credits:
    servers: [{ url: "https://live.test" }]
    post:
      operationId: giveCredit
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { amount: { type: integer } } }
      responses: { "201": { description: Given } }
  /report:
    get:
      operationId: getReport
      servers: [{ url: "https://reports.live.test" }]
