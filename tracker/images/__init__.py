"""Values in, pictures out: share cards as PNG and QR codes as SVG."""
