import sys

from hornref.api.openapi import document_text

sys.stdout.buffer.write(document_text().encode())
