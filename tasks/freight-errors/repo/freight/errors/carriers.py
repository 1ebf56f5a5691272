from .base import *
from .shipments import BatchEmpty, ClaimWindowClosed, ShipmentInTransit, UnitUnknown


class CarrierError(UpstreamError):
    """The carrier returned an error."""
    code = "carrier_error"


class CarrierTimeout(SlowUpstream):
    """The carrier did not answer in time."""
    code = "carrier_timeout"


class CarrierReset(FlakyUpstream):
    """The carrier dropped the connection."""
    code = "carrier_reset"


class CarrierMaintenance(OutageError):
    """The carrier is down for maintenance."""
    code = "carrier_maintenance"


class CarrierThrottled(CarrierMaintenance):
    """The carrier is limiting our calls."""
    code = "carrier_throttled"


class CarrierLoginFailed(UpstreamRefusal):
    """The carrier refused the stored login."""
    code = "carrier_login_failed"


class CarrierNotLinked(StateError):
    """No account is linked for the carrier."""
    code = "carrier_not_linked"


class ContractLapsed(CarrierNotLinked):
    """The carrier contract has ended."""
    code = "contract_lapsed"


class ServiceWithdrawn(LapsedError):
    """The carrier withdrew the service."""
    code = "service_withdrawn"


class LabelNotFound(MissingError):
    """No such label."""
    code = "label_not_found"


class LabelVoided(ShipmentInTransit):
    """The label was voided."""
    code = "label_voided"


class LabelLinkExpired(LapsedError):
    """The download link has lapsed."""
    code = "label_link_expired"


class LabelFormatUnknown(UnitUnknown):
    """The label format is not known."""
    code = "label_format_unknown"
    status = 406


class LabelSizeUnknown(LabelFormatUnknown):
    """The label size is not offered."""
    code = "label_size_unknown"


class LabelRenderFailed(ApiError):
    """The label could not be drawn."""
    code = "label_render_failed"


class LabelFetchFailed(FlakyUpstream, SlowUpstream):
    """The label did not arrive."""
    code = "label_fetch_failed"


class LabelQuotaSpent(PlanError, QuotaError):
    """This month's labels are used up."""
    code = "label_quota_spent"


class VoidWindowClosed(ClaimWindowClosed):
    """It is too late to void the label."""
    code = "void_window_closed"


class VoidRefused(UpstreamRefusal):
    """The carrier refused the void."""
    code = "void_refused"


class ManifestClosed(HoldError):
    """Today's manifest is closed."""
    code = "manifest_closed"


class ManifestEmpty(BatchEmpty):
    """No labels are waiting for a manifest."""
    code = "manifest_empty"


class ManifestUploadFailed(CarrierReset, CarrierTimeout):
    """The manifest was not acknowledged."""
    code = "manifest_upload_failed"


class PickupNotFound(MissingError):
    """No such pickup."""
    code = "pickup_not_found"


class PickupSlotTaken(StateError):
    """The pickup slot is taken."""
    code = "pickup_slot_taken"


class PickupCutoffPassed(ManifestClosed):
    """The cutoff for today has passed."""
    code = "pickup_cutoff_passed"


class PickupLimitReached(QuotaError):
    """Too many pickups are booked."""
    code = "pickup_limit_reached"


class LockerFull(PickupSlotTaken):
    """The parcel locker is full."""
    code = "locker_full"


class DepotClosed(CarrierLoginFailed):
    """The depot is closed on that day."""
    code = "depot_closed"
