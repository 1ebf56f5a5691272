export const phoneKey = (phone = "") => phone.replace(/[ -]/g, "");

export const emailKey = (email = "") => email.trim();
