//! Packets are encrypted and authenticated, so that access to Valkey gives no secret and no right.

use aws_lc_rs::aead::{AES_256_GCM_SIV, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use bytes::Bytes;

use crate::identity::NodeId;

/// Nonces are random, which GCM-SIV allows for any number of packets that a cluster can send.
pub struct Cipher(LessSafeKey);

impl Cipher {
    pub fn new(key: &[u8; 32]) -> Self {
        let key = UnboundKey::new(&AES_256_GCM_SIV, key).expect("the key has the right length");
        Self(LessSafeKey::new(key))
    }

    pub fn encrypt(&self, to: NodeId, packet: &[u8]) -> Vec<u8> {
        let (nonce, mut bytes) = (rand::random::<[u8; NONCE_LEN]>(), packet.to_vec());
        (self.0.seal_in_place_append_tag(nonce_of(nonce), Aad::from(to.0), &mut bytes))
            .expect("a packet is far below the cipher's limit");
        bytes.extend(nonce);
        bytes
    }

    /// None unless a holder of the key wrote these bytes for this node.
    pub fn decrypt(&self, to: NodeId, bytes: &[u8]) -> Option<Bytes> {
        let (encrypted, nonce) = bytes.split_last_chunk()?;
        let mut packet = encrypted.to_vec();
        let length =
            self.0.open_in_place(nonce_of(*nonce), Aad::from(to.0), &mut packet).ok()?.len();
        packet.truncate(length);
        Some(packet.into())
    }
}

fn nonce_of(bytes: [u8; NONCE_LEN]) -> Nonce {
    Nonce::assume_unique_for_key(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_node_with_the_key_reads_a_packet_and_only_unchanged() {
        let (cipher, node) = (Cipher::new(&[1; 32]), NodeId([2; 8]));
        let bytes = cipher.encrypt(node, b"Bearer the-admin-key");
        assert!(!String::from_utf8_lossy(&bytes).contains("admin"));
        assert_eq!(cipher.decrypt(node, &bytes).unwrap(), "Bearer the-admin-key");
        assert_eq!(cipher.decrypt(NodeId([3; 8]), &bytes), None);
        assert_eq!(Cipher::new(&[4; 32]).decrypt(node, &bytes), None);
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert_eq!(cipher.decrypt(node, &changed).or(cipher.decrypt(node, &bytes[..at])), None);
        }
    }
}
