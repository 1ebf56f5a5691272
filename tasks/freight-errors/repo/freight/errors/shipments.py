from .base import *


class AddressIncomplete(FieldError):
    """A required address line is empty."""
    code = "address_incomplete"


class AddressUnverified(UpstreamRefusal):
    """The address could not be verified."""
    code = "address_unverified"


class PostcodeInvalid(AddressIncomplete):
    """The postcode does not fit the country."""
    code = "postcode_invalid"


class PostcodeUnserved(MissingError):
    """No service reaches the postcode."""
    code = "postcode_unserved"
    status = 422


class PoBoxRefused(PostcodeUnserved):
    """The service skips PO boxes."""
    code = "po_box_refused"


class CountryEmbargoed(PolicyError):
    """The destination is under embargo."""
    code = "country_embargoed"
    status = 451


class RecipientDenied(CountryEmbargoed):
    """The recipient is on a denied list."""
    code = "recipient_denied"


class ParcelTooHeavy(LimitError):
    """The parcel is over the weight limit."""
    code = "parcel_too_heavy"


class ParcelTooLong(ParcelTooHeavy):
    """The longest side is over the limit."""
    code = "parcel_too_long"


class UnitUnknown(EncodingError):
    """The unit of measure is not known."""
    code = "unit_unknown"


class CurrencyUnknown(UnitUnknown):
    """The currency is not known."""
    code = "currency_unknown"


class ShipmentNotFound(MissingError):
    """No such shipment."""
    code = "shipment_not_found"


class ShipmentArchived(ShipmentNotFound):
    """The shipment was archived."""
    code = "shipment_archived"
    status = 410


class ShipmentForeign(TenantError):
    """The shipment has another owner."""
    code = "shipment_foreign"


class ShipmentInTransit(StateError):
    """The shipment has already left."""
    code = "shipment_in_transit"


class ShipmentOnHold(HoldError):
    """The shipment is held for review."""
    code = "shipment_on_hold"


class DraftDiscarded(ShipmentArchived):
    """The draft was discarded."""
    code = "draft_discarded"


class RateNotFound(MissingError):
    """No such rate."""
    code = "rate_not_found"


class RateExpired(LapsedError):
    """The quoted rate has lapsed."""
    code = "rate_expired"


class RateChanged(RateExpired):
    """The price moved since the quote."""
    code = "rate_changed"
    status = 409


class SurchargeAdded(RateChanged):
    """A surcharge now applies."""
    code = "surcharge_added"


class BatchTooLarge(LimitError):
    """The batch has too many shipments."""
    code = "batch_too_large"
    status = 413


class BatchEmpty(FieldError):
    """The batch has no shipments."""
    code = "batch_empty"


class BatchLocked(StateError):
    """The batch is being purchased."""
    code = "batch_locked"


class AttachmentTooLarge(BatchTooLarge):
    """The attachment is over 10 MB."""
    code = "attachment_too_large"


class HsCodeMissing(FieldError):
    """An item has no tariff code."""
    code = "hs_code_missing"


class HsCodeRetired(HsCodeMissing):
    """The tariff code is no longer in use."""
    code = "hs_code_retired"


class CustomsHold(ShipmentOnHold):
    """Customs is holding the parcel."""
    code = "customs_hold"


class DeclaredValueTooHigh(LimitError):
    """The value needs a formal entry."""
    code = "declared_value_too_high"


class EoriMalformed(EncodingError):
    """The EORI number has the wrong shape."""
    code = "eori_malformed"


class BatteryRestricted(PolicyError):
    """Lithium cells need approval."""
    code = "battery_restricted"


class InsuranceNotIncluded(PlanError):
    """The plan has no insurance."""
    code = "insurance_not_included"


class ClaimWindowClosed(DeadlineError):
    """It is too late to file a claim."""
    code = "claim_window_closed"


class ClaimDuplicate(StateError):
    """A claim is already open."""
    code = "claim_duplicate"
