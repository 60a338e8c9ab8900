openapi: 3.0.3
info:
  title: Purchasing
  version: 2026-11-01
servers:
  - url: https://{region}.purchasing.test/v2/
    variables:
      region:
        default: eu
security:
  - apiKey: []
paths:
  /purchase-orders:
    get:
      operationId: listPurchaseOrders
      summary: List purchase orders, such as those of Müller & Söhne
      parameters:
        - name: status
          in: query
          explode: false
          schema:
            type: array
            items:
              type: string
              enum: [open, received]
        - name: page[size]
          in: query
          schema:
            type: integer
            minimum: 0
            exclusiveMinimum: true
            default: 20
    post:
      operationId: createPurchaseOrder
      summary: Raise a purchase order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PurchaseOrder"
  /purchase-orders/{number}:
    parameters:
      - $ref: "#/components/parameters/Number"
    get:
      operationId: getPurchaseOrder
      summary: Get one purchase order
  /purchase-orders/{number}/scan:
    put:
      requestBody:
        content:
          image/png: {}
components:
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: X-Api-Key
  parameters:
    Number:
      name: number
      in: path
      required: true
      description: Such as PO-7731
      schema:
        type: string
  schemas:
    PurchaseOrder:
      allOf:
        - type: object
          required: [number, supplier]
          properties:
            number:
              type: string
              readOnly: true
            supplier:
              type: string
        - type: object
          properties:
            note:
              type: string
              nullable: true
            replaces:
              $ref: "#/components/schemas/PurchaseOrder"
