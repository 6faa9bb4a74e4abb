from drf_standardized_errors.handler import ExceptionHandler


class Handler(ExceptionHandler):
    pass
