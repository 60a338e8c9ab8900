"""Django's own admin over the orders that come as JSON on stdin. Usage: shop.py PORT DATABASE"""
import json
import sys

import django
from django.conf import settings

settings.configure(
    SECRET_KEY="made-up",
    ALLOWED_HOSTS=["django.test"],
    CSRF_TRUSTED_ORIGINS=["https://django.test"],
    ROOT_URLCONF=__name__,
    USE_TZ=True,
    TIME_ZONE="UTC",
    STATIC_URL="/static/",
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": sys.argv[2]}},
    INSTALLED_APPS=[
        f"django.contrib.{name}" for name in "admin auth contenttypes sessions messages staticfiles".split()
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {
                "context_processors": [
                    "django.template.context_processors.request",
                    "django.contrib.auth.context_processors.auth",
                    "django.contrib.messages.context_processors.messages",
                ]
            },
        }
    ],
    LOGGING={"version": 1, "disable_existing_loggers": True},
)
django.setup()

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, models
from django.urls import path

call_command("migrate", verbosity=0)


class Order(models.Model):
    number = models.CharField(max_length=20, unique=True)
    customer = models.CharField(max_length=80)
    email = models.EmailField()
    total = models.DecimalField(max_digits=8, decimal_places=2)
    placed = models.DateTimeField()
    shipping_address = models.CharField(max_length=200)
    tracking_number = models.CharField(max_length=40)
    status = models.CharField(max_length=20, default="Paid", choices=[(s, s) for s in ("Paid", "Shipped", "Cancelled")])

    class Meta:
        # The admin shows only models of an installed app.
        app_label = "sessions"

    def __str__(self):
        return f"Order {self.number}"


class Line(models.Model):
    order = models.ForeignKey(Order, models.CASCADE)
    product = models.CharField(max_length=80)
    quantity = models.IntegerField()
    refund_amount = models.DecimalField(max_digits=8, decimal_places=2, default=0)

    class Meta:
        app_label = "sessions"

    def __str__(self):
        return self.product


class Lines(admin.TabularInline):
    model = Line
    extra = 0


@admin.register(Order)
class Orders(admin.ModelAdmin):
    list_display = ["number", "customer", "email", "total", "placed"]
    search_fields = ["number", "customer", "email"]
    inlines = [Lines]

    def has_change_permission(self, request, order=None):
        return order is None or order.status == "Paid"


urlpatterns = [path("admin/", admin.site.urls)]

with connection.schema_editor() as schema:
    schema.create_model(Order)
    schema.create_model(Line)
orders = json.load(sys.stdin)
Order.objects.bulk_create(
    Order(o["id"], o["code"], o["name"], o["email"], o["total"], o["placed"], f"{o['street']}, Dayton", o["tracking"])
    for o in orders
)
Line.objects.bulk_create(
    Line(order_id=o["id"], product=product, quantity=1) for o in orders for product in sorted([o["item"], "Mug"])
)
User.objects.create_superuser("clerk", password="made-up-shop1")
call_command("runserver", f"127.0.0.1:{sys.argv[1]}", "--noreload", "--insecure")
