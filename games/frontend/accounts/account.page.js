import "../inbox/notifications-switch.js";
import "./new-guest.js";
