"""The error families. A class that sets `code` is one that clients can receive."""


class ApiError(Exception):
    status = 500
    retryable = False
    audited = False

    def to_response(self):
        return self.status, {"error": self.code, "retryable": self.retryable}


class RequestError(ApiError):
    status = 400


class AuthError(RequestError):
    status = 401


class AccessError(AuthError):
    status = 403


class PlanError(AccessError):
    status = 402


class TenantError(AccessError):
    status = 404
    audited = True


class PolicyError(AccessError):
    audited = True


class FieldError(RequestError):
    status = 422


class EncodingError(RequestError):
    pass


class LimitError(FieldError):
    pass


class QuotaError(LimitError):
    status = 429
    retryable = True


class MissingError(RequestError):
    status = 404


class LapsedError(MissingError):
    status = 410


class StateError(RequestError):
    status = 409


class HoldError(StateError):
    status = 423


class DeadlineError(StateError):
    pass


class UpstreamError(ApiError):
    status = 502


class FlakyUpstream(UpstreamError):
    retryable = True


class SlowUpstream(UpstreamError):
    status = 504


class UpstreamRefusal(UpstreamError):
    status = 422


class OutageError(ApiError):
    status = 503
    retryable = True
